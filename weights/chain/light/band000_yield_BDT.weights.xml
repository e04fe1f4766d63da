<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.38/04 [402948]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="Training events" value="37380"/>
    <Info name="AnalysisType" value="Regression"/>
  </GeneralInfo>
  <Options>
    <Option name="V" modified="No">False</Option>
    <Option name="VerbosityLevel" modified="No">Default</Option>
    <Option name="VarTransform" modified="No">None</Option>
    <Option name="H" modified="No">False</Option>
    <Option name="CreateMVAPdfs" modified="No">False</Option>
    <Option name="IgnoreNegWeightsInTraining" modified="No">False</Option>
    <Option name="NTrees" modified="Yes">40</Option>
    <Option name="MaxDepth" modified="Yes">4</Option>
    <Option name="MinNodeSize" modified="Yes">0.5%</Option>
    <Option name="nCuts" modified="Yes">40</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="AdaBoostR2Loss" modified="No">quadratic</Option>
    <Option name="UseBaggedBoost" modified="No">False</Option>
    <Option name="Shrinkage" modified="Yes">2.500000e-01</Option>
    <Option name="AdaBoostBeta" modified="No">5.000000e-01</Option>
    <Option name="UseRandomisedTrees" modified="No">False</Option>
    <Option name="UseNvars" modified="No">2</Option>
    <Option name="UsePoissonNvars" modified="No">True</Option>
    <Option name="BaggedSampleFraction" modified="No">6.000000e-01</Option>
    <Option name="UseYesNoLeaf" modified="No">False</Option>
    <Option name="NegWeightTreatment" modified="No">pray</Option>
    <Option name="Css" modified="No">1.000000e+00</Option>
    <Option name="Cts_sb" modified="No">1.000000e+00</Option>
    <Option name="Ctb_ss" modified="No">1.000000e+00</Option>
    <Option name="Cbb" modified="No">1.000000e+00</Option>
    <Option name="NodePurityLimit" modified="No">5.000000e-01</Option>
    <Option name="SeparationType" modified="No">regressionvariance</Option>
    <Option name="RegressionLossFunctionBDTG" modified="Yes">huber</Option>
    <Option name="HuberQuantile" modified="No">7.000000e-01</Option>
    <Option name="DoBoostMonitor" modified="No">False</Option>
    <Option name="UseFisherCuts" modified="No">False</Option>
    <Option name="MinLinCorrForFisher" modified="No">8.000000e-01</Option>
    <Option name="UseExclusiveVars" modified="No">False</Option>
    <Option name="DoPreselection" modified="No">False</Option>
    <Option name="SigToBkgFraction" modified="No">1.000000e+00</Option>
    <Option name="PruneMethod" modified="No">nopruning</Option>
    <Option name="PruneStrength" modified="No">0.000000e+00</Option>
    <Option name="PruningValFraction" modified="No">5.000000e-01</Option>
    <Option name="SkipNormalization" modified="No">False</Option>
    <Option name="nEventsMin" modified="No">0</Option>
    <Option name="UseBaggedGrad" modified="No">False</Option>
    <Option name="GradBaggingFraction" modified="No">6.000000e-01</Option>
    <Option name="UseNTrainEvents" modified="No">0</Option>
    <Option name="NNodesMax" modified="No">0</Option>
  </Options>
  <Variables NVar="5">
    <Variable VarIndex="0" Expression="log10(image_size_pe)" Label="log10(image_size_pe)" Title="log10(image_size_pe)" Unit="" Internal="v0_log10_image_size_pe_" Type="F" Min="1.69896996e+00" Max="5.25981522e+00"/>
    <Variable VarIndex="1" Expression="image_impact_m" Label="image_impact_m" Title="image_impact_m" Unit="" Internal="image_impact_m" Type="F" Min="2.24566042e-01" Max="5.00742139e+03"/>
    <Variable VarIndex="2" Expression="image_length_deg" Label="image_length_deg" Title="image_length_deg" Unit="" Internal="image_length_deg" Type="F" Min="6.57463744e-02" Max="7.89017856e-01"/>
    <Variable VarIndex="3" Expression="image_leakage" Label="image_leakage" Title="image_leakage" Unit="" Internal="image_leakage" Type="F" Min="0.00000000e+00" Max="3.74777973e-01"/>
    <Variable VarIndex="4" Expression="Xmax" Label="Xmax" Title="Xmax" Unit="" Internal="Xmax" Type="F" Min="1.35602313e-03" Max="8.10484680e+02"/>
  </Variables>
  <Classes NClass="1">
    <Class Name="Regression" Index="0"/>
  </Classes>
  <Targets NTrgt="1">
    <Target TargetIndex="0" Expression="yield" Label="yield" Title="yield" Unit="" Internal="tmvapy_target" Type="F" Min="-3.22805023e+00" Max="5.20720196e+00"/>
  </Targets>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="40" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="0.0000000000000000e+00" itree="0">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="7.5223922729492188e-02" rms="6.3322371244430542e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.3069190979003906e+00" cType="1" res="-4.2899051308631897e-01" rms="3.8031122088432312e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.9361824989318848e+00" cType="1" res="-1.8906752765178680e-01" rms="3.3246472477912903e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1173367309570312e+02" cType="1" res="2.5194915011525154e-02" rms="2.9954966902732849e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.8994614258408546e-02" rms="2.6645877957344055e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.4098897352814674e-02" rms="2.9909214377403259e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.6193521118164062e+02" cType="1" res="-3.1178838014602661e-01" rms="2.8476819396018982e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.9764485806226730e-02" rms="2.5762140750885010e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3132894039154053e-01" rms="2.5952371954917908e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.7559118652343750e+02" cType="1" res="-6.7581439018249512e-01" rms="2.4409146606922150e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.6699039936065674e+00" cType="1" res="-5.0273728370666504e-01" rms="2.2726112604141235e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1370801925659180e-01" rms="2.2088646888732910e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5675418078899384e-01" rms="1.9417686760425568e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.0746578979492188e+02" cType="1" res="-7.9102343320846558e-01" rms="1.7789915204048157e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7567899823188782e-01" rms="1.8924753367900848e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.6029652357101440e-01" rms="1.4721809327602386e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="2.4150091552734375e+02" cType="1" res="4.8002538084983826e-01" rms="4.8866829276084900e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.5721951293945312e+02" cType="1" res="3.5850670933723450e-01" rms="4.8843604326248169e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.2202897071838379e+00" cType="1" res="-1.2212249450385571e-02" rms="3.8836169242858887e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.4502716511487961e-02" rms="3.7944450974464417e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.4958297163248062e-02" rms="3.1543198227882385e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.7983168029785156e+02" cType="1" res="6.6444522142410278e-01" rms="3.2243812084197998e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2939172983169556e-01" rms="3.4016364812850952e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.7099716663360596e-01" rms="2.4388813972473145e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="1.5023583173751831e-01" cType="1" res="8.8749432563781738e-01" rms="1.5495704114437103e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.2429646849632263e-01" rms="3.7320533394813538e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.6109143066406250e+02" cType="1" res="8.9565664529800415e-01" rms="1.3071538507938385e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.9147230386734009e-01" rms="3.0112910270690918e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.4068827629089355e-01" rms="1.0842145234346390e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="1">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="4.9657359719276428e-02" rms="4.9284249544143677e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.1332194805145264e+00" cType="1" res="-3.1603866815567017e-01" rms="3.1411319971084595e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.8684020042419434e+00" cType="1" res="-7.6300911605358124e-02" rms="2.9214635491371155e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.6368377685546875e+02" cType="1" res="6.7920714616775513e-02" rms="2.7743926644325256e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.6255935430526733e-02" rms="2.5127506256103516e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.6734215915203094e-02" rms="3.2591167092323303e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.7917013549804688e+02" cType="1" res="-1.5224125981330872e-01" rms="2.7026140689849854e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.9240360483527184e-02" rms="2.5414443016052246e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9224641919136047e-02" rms="2.6314058899879456e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.7559118652343750e+02" cType="1" res="-4.5449221134185791e-01" rms="2.3237121105194092e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.4696509838104248e+00" cType="1" res="-3.3448648452758789e-01" rms="2.2376529872417450e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.0303186774253845e-02" rms="2.2156366705894470e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0758775472640991e-01" rms="1.9605839252471924e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.8197946548461914e+00" cType="1" res="-5.6552106142044067e-01" rms="1.7882031202316284e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3140343129634857e-01" rms="1.9448810815811157e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9967819750308990e-01" rms="1.2897367775440216e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="2.4150091552734375e+02" cType="1" res="3.4325125813484192e-01" rms="4.0635022521018982e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.5140840148925781e+02" cType="1" res="2.4839860200881958e-01" rms="4.0541675686836243e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.0713412761688232e+00" cType="1" res="-5.9575133025646210e-02" rms="3.3961546421051025e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.5051170736551285e-02" rms="3.4343305230140686e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.0606241673231125e-02" rms="2.9324087500572205e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.9095379638671875e+02" cType="1" res="4.4386893510818481e-01" rms="3.1156036257743835e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.8402351140975952e-02" rms="3.1914025545120239e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.2539040446281433e-01" rms="2.2936397790908813e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="1.5023583173751831e-01" cType="1" res="6.6130536794662476e-01" rms="1.9061657786369324e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.2005682587623596e-01" rms="4.3223658204078674e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.6109143066406250e+02" cType="1" res="6.7156326770782471e-01" rms="1.6397936642169952e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.6880221962928772e-01" rms="3.6114525794982910e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.0155827999114990e-01" rms="1.3872757554054260e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="2">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="3.2486692070960999e-02" rms="3.9415538311004639e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.2200691699981689e+00" cType="1" res="-2.3207469284534454e-01" rms="2.6830247044563293e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.0039305686950684e+00" cType="1" res="-7.9362265765666962e-02" rms="2.6666375994682312e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1173367309570312e+02" cType="1" res="-5.0057903863489628e-03" rms="2.6582911610603333e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5156524255871773e-02" rms="2.5022071599960327e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.1402135491371155e-02" rms="2.6385641098022461e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.2394143676757812e+02" cType="1" res="-1.7641729116439819e-01" rms="2.3463444411754608e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.6699330657720566e-02" rms="2.3373395204544067e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.2558621168136597e-02" rms="2.1892862021923065e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.5582330322265625e+02" cType="1" res="-3.5164707899093628e-01" rms="2.0028701424598694e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.2107360839843750e+02" cType="1" res="-2.2946025431156158e-01" rms="2.0471589267253876e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.2487710714340210e-02" rms="2.2737717628479004e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.9585621356964111e-02" rms="1.7493844032287598e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.2237173461914062e+02" cType="1" res="-4.0659323334693909e-01" rms="1.7197528481483459e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.2416293919086456e-02" rms="1.6794013977050781e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6036133468151093e-01" rms="1.5216594934463501e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="2.4150091552734375e+02" cType="1" res="2.4488608539104462e-01" rms="3.4783115983009338e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.4559730529785156e+02" cType="1" res="1.7140635848045349e-01" rms="3.4686341881752014e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.4437124729156494e+00" cType="1" res="-8.8222905993461609e-02" rms="2.9729828238487244e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.2256276570260525e-03" rms="2.9663673043251038e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.2263380736112595e-02" rms="2.3488356173038483e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.7132386779785156e+02" cType="1" res="2.9447567462921143e-01" rms="2.9723772406578064e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.7318074852228165e-02" rms="2.9887959361076355e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.4211449027061462e-01" rms="2.6298198103904724e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="1.5023583173751831e-01" cType="1" res="4.9127376079559326e-01" rms="2.1078281104564667e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.4107548594474792e-01" rms="4.3717697262763977e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="7.3127411305904388e-02" cType="1" res="5.0182026624679565e-01" rms="1.8716447055339813e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.4684250354766846e-01" rms="2.2587755322456360e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.8367244601249695e-01" rms="8.2914665341377258e-02" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="3">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="2.0696030929684639e-02" rms="3.2790607213973999e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.3937690258026123e+00" cType="1" res="-1.7126536369323730e-01" rms="2.3881734907627106e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.9022690057754517e+00" cType="1" res="-8.0652102828025818e-02" rms="2.4127525091171265e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.7732751369476318e+00" cType="1" res="3.3675532788038254e-02" rms="2.4839892983436584e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.3133253455162048e-02" rms="2.3539727926254272e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8330366583541036e-03" rms="2.4372234940528870e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.3605541992187500e+02" cType="1" res="-1.2393102049827576e-01" rms="2.2376820445060730e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9836045801639557e-02" rms="2.2690834105014801e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.9110833555459976e-02" rms="2.0673605799674988e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.8831150531768799e+00" cType="1" res="-2.9058226943016052e-01" rms="1.7444682121276855e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.1347440338134766e+02" cType="1" res="-2.4106767773628235e-01" rms="1.7488610744476318e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.9529421627521515e-02" rms="1.6483163833618164e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.2554015517234802e-02" rms="1.9435693323612213e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.0457678222656250e+02" cType="1" res="-3.5721603035926819e-01" rms="1.4995259046554565e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2824574112892151e-01" rms="1.1884394288063049e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.8899715542793274e-02" rms="1.6927284002304077e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="2.4150091552734375e+02" cType="1" res="1.7480953037738800e-01" rms="3.0776891112327576e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.3978620910644531e+02" cType="1" res="1.1767477542161942e-01" rms="3.0577903985977173e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.5926611423492432e+00" cType="1" res="-1.0795252770185471e-01" rms="2.6146513223648071e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5843216329813004e-02" rms="2.6218670606613159e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.8897530436515808e-02" rms="1.9594636559486389e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.4823422431945801e+00" cType="1" res="1.9109258055686951e-01" rms="2.8235605359077454e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0015087574720383e-01" rms="2.6363271474838257e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.4415594749152660e-02" rms="2.6599860191345215e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="8.2268334925174713e-02" cType="1" res="3.6639031767845154e-01" rms="2.2619989514350891e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.9692561626434326e+00" cType="1" res="3.3234730362892151e-01" rms="2.5765976309776306e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.0377516746520996e-01" rms="2.4898073077201843e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.2741050720214844e-02" rms="2.7250310778617859e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="1.2511195242404938e-01" cType="1" res="4.3115711212158203e-01" rms="1.2572449445724487e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.2604297101497650e-01" rms="1.7449726164340973e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.4390220046043396e-01" rms="7.3549225926399231e-02" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="4">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="1.2476557865738869e-02" rms="2.8123798966407776e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.4806189537048340e+00" cType="1" res="-1.2606410682201385e-01" rms="2.1664871275424957e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="1.4572569727897644e-01" cType="1" res="-6.4891383051872253e-02" rms="2.2171197831630707e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.6277597045898438e+02" cType="1" res="3.0317010357975960e-02" rms="2.3159350454807281e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3376787304878235e-02" rms="2.2443689405918121e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.9200639575719833e-02" rms="2.4425710737705231e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.9535906982421875e+02" cType="1" res="-9.9875792860984802e-02" rms="2.0725718140602112e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.2828130051493645e-02" rms="2.0420795679092407e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.8188632130622864e-02" rms="2.0037607848644257e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.3489483642578125e+02" cType="1" res="-2.2952859103679657e-01" rms="1.6170513629913330e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.3934234619140625e+02" cType="1" res="-1.9621774554252625e-01" rms="1.5377104282379150e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.3074084669351578e-02" rms="1.7798154056072235e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.4816178977489471e-02" rms="1.4430068433284760e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="9.8654350280761719e+01" cType="1" res="-3.0064126849174500e-01" rms="1.5513285994529724e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3274717330932617e-01" rms="1.0512909293174744e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.7606209516525269e-02" rms="1.7004933953285217e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="2.4150091552734375e+02" cType="1" res="1.2370197474956512e-01" rms="2.7772679924964905e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.6593615722656250e+02" cType="1" res="8.0398783087730408e-02" rms="2.7471470832824707e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.7416095733642578e+00" cType="1" res="-2.1980058401823044e-02" rms="2.5360977649688721e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.0132715366780758e-03" rms="2.5378584861755371e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.6853948384523392e-02" rms="1.9215236604213715e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.7258715629577637e+00" cType="1" res="2.0045123994350433e-01" rms="2.4867619574069977e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0287111997604370e-01" rms="2.3313243687152863e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6133790835738182e-02" rms="2.4864760041236877e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="3.5774859619140625e+02" cType="1" res="2.6890358328819275e-01" rms="2.3524591326713562e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.6700296020507812e+02" cType="1" res="2.4539762735366821e-01" rms="2.4103711545467377e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.7043327242136002e-02" rms="2.6716244220733643e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6586369276046753e-01" rms="2.0101968944072723e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="2.3070864379405975e-01" cType="1" res="3.4352117776870728e-01" rms="1.9814909994602203e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.3460760116577148e-01" rms="3.2397392392158508e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.5249385237693787e-01" rms="1.3413275778293610e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="5">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="8.6168842390179634e-03" rms="2.5125271081924438e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.0463695526123047e+00" cType="1" res="-9.4307780265808105e-02" rms="2.0181792974472046e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="6.8724929809570312e+01" cType="1" res="4.1274596005678177e-03" rms="2.2152347862720490e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.7457162475585938e+02" cType="1" res="5.7915247976779938e-02" rms="2.1336993575096130e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.3619296029210091e-02" rms="2.0183548331260681e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.0906340107321739e-02" rms="2.1903161704540253e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.7752131223678589e+00" cType="1" res="-2.7637545019388199e-02" rms="2.2011168301105499e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8981292843818665e-02" rms="2.1988241374492645e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3267835602164268e-02" rms="2.1585938334465027e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.5466271972656250e+02" cType="1" res="-1.3403046131134033e-01" rms="1.7853868007659912e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.6056830883026123e+00" cType="1" res="-1.1482073366641998e-01" rms="1.7305827140808105e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.4893030524253845e-02" rms="1.8250325322151184e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.1717469692230225e-02" rms="1.4424994587898254e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.0745536041259766e+02" cType="1" res="-2.5273075699806213e-01" rms="1.6556793451309204e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1280609667301178e-01" rms="1.2705884873867035e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.4265937805175781e-03" rms="1.7020781338214874e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="2.4150091552734375e+02" cType="1" res="9.1248497366905212e-02" rms="2.5646945834159851e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.9789721679687500e+02" cType="1" res="5.7103540748357773e-02" rms="2.5235754251480103e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.2947640419006348e+00" cType="1" res="1.1330266483128071e-02" rms="2.4372646212577820e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.8230153024196625e-02" rms="2.5561490654945374e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8200464546680450e-02" rms="2.0595848560333252e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.1279335021972656e+02" cType="1" res="2.2968299686908722e-01" rms="2.0529159903526306e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.3356906175613403e-02" rms="2.2781537473201752e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3511277735233307e-01" rms="1.7367087304592133e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.6092407703399658e+00" cType="1" res="2.0574128627777100e-01" rms="2.3616570234298706e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.0216464233398438e+02" cType="1" res="2.3565408587455750e-01" rms="2.2389018535614014e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2467169016599655e-01" rms="2.7317002415657043e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.7242717742919922e-01" rms="1.7845824360847473e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="3.0326196289062500e+02" cType="1" res="1.3366796076297760e-01" rms="2.4906010925769806e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.9399702325463295e-03" rms="2.3252995312213898e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.4820465445518494e-01" rms="1.7858755588531494e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="6">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="5.8462708257138729e-03" rms="2.2988152503967285e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.5582330322265625e+02" cType="1" res="-7.0590503513813019e-02" rms="1.9043746590614319e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="6.8959350585937500e+01" cType="1" res="-2.1558323875069618e-02" rms="1.9562919437885284e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.2088589477539062e+02" cType="1" res="4.5849863439798355e-02" rms="1.8875639140605927e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.2284984588623047e-02" rms="1.9135352969169617e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.8196300677955151e-04" rms="1.7645034193992615e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.9504071044921875e+02" cType="1" res="-5.1549747586250305e-02" rms="1.9111523032188416e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0211747576249763e-04" rms="2.0446863770484924e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.2065982222557068e-02" rms="1.7855657637119293e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="3.5077086091041565e-01" cType="1" res="-1.2047841399908066e-01" rms="1.7114958167076111e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.1043399047851562e+02" cType="1" res="-1.0042665153741837e-01" rms="1.7107486724853516e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.3181693404912949e-02" rms="1.6306775808334351e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.1387424143031240e-04" rms="1.8514382839202881e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="3.4864923954010010e+00" cType="1" res="-2.1282278001308441e-01" rms="1.3795210421085358e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.7979574650526047e-02" rms="1.5108205378055573e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.3295879662036896e-02" rms="9.5788411796092987e-02" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="8.2268334925174713e-02" cType="1" res="6.7212462425231934e-02" rms="2.4020691215991974e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.3692383766174316e+00" cType="1" res="4.3562937527894974e-02" rms="2.4011853337287903e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="2.3968650400638580e-01" cType="1" res="9.3084335327148438e-02" rms="2.4576713144779205e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.8451025485992432e-02" rms="2.5367325544357300e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.2432987391948700e-02" rms="2.0908938348293304e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.1413623046875000e+02" cType="1" res="-3.2630972564220428e-02" rms="2.0941668748855591e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.0805379375815392e-02" rms="1.8593285977840424e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.7199106290936470e-02" rms="2.3156784474849701e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="3.6098519897460938e+02" cType="1" res="1.9952641427516937e-01" rms="1.9313392043113708e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="1.3726595044136047e-01" cType="1" res="1.7809498310089111e-01" rms="1.9941280782222748e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.3931608796119690e-02" rms="2.0977585017681122e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0985319316387177e-01" rms="1.7610041797161102e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="1.3243925571441650e-01" cType="1" res="2.9630628228187561e-01" rms="1.2136692553758621e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.0128507912158966e-01" rms="1.6213171184062958e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.9436749219894409e-01" rms="8.6340598762035370e-02" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="7">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="4.2717638425529003e-03" rms="2.1683070063591003e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.5674688816070557e+00" cType="1" res="-5.2787061780691147e-02" rms="1.8263967335224152e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.0589263439178467e+00" cType="1" res="-2.5724725797772408e-02" rms="1.9069927930831909e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.8042876720428467e+00" cType="1" res="6.5329689532518387e-03" rms="2.0292299985885620e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6575735062360764e-02" rms="2.0303198695182800e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.5472182314842939e-03" rms="2.0072209835052490e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="5.6816558837890625e+01" cType="1" res="-5.1239635795354843e-02" rms="1.7631328105926514e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.6419500187039375e-04" rms="1.7180201411247253e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8856136128306389e-02" rms="1.7526860535144806e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.7443063354492188e+02" cType="1" res="-1.0947256535291672e-01" rms="1.4935630559921265e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.1644667816162109e+02" cType="1" res="-8.9991889894008636e-02" rms="1.4015057682991028e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.5482678785920143e-02" rms="1.3653427362442017e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4445943525061011e-03" rms="1.5429651737213135e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="8.6807266235351562e+01" cType="1" res="-1.9615863263607025e-01" rms="1.5799850225448608e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1012578755617142e-01" rms="1.0051640123128891e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5556551516056061e-02" rms="1.5096625685691833e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="6.3986480236053467e-02" cType="1" res="5.0080638378858566e-02" rms="2.3080007731914520e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.0713412761688232e+00" cType="1" res="2.8061052784323692e-02" rms="2.3058496415615082e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.0557380676269531e+02" cType="1" res="1.0300727188587189e-01" rms="2.4046091735363007e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.9498048126697540e-02" rms="2.3955607414245605e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.4976662397384644e-01" rms="2.1597784757614136e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="3.0522727966308594e+00" cType="1" res="-1.6825381666421890e-02" rms="2.1214240789413452e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1071489425376058e-03" rms="2.1271254122257233e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.2307246476411819e-02" rms="1.5772622823715210e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="3.6077334594726562e+02" cType="1" res="1.4420302212238312e-01" rms="2.0678813755512238e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.9679748535156250e+02" cType="1" res="1.2326643615961075e-01" rms="2.0853371918201447e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.9200797677040100e-02" rms="2.0819155871868134e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2092634290456772e-01" rms="1.8541969358921051e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.6602158546447754e+00" cType="1" res="2.5047156214714050e-01" rms="1.5988631546497345e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.2586525976657867e-01" rms="1.2958452105522156e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2578563392162323e-01" rms="1.9979810714721680e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="8">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="3.4293888602405787e-03" rms="2.0694106817245483e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.9535906982421875e+02" cType="1" res="-4.0028121322393417e-02" rms="1.7703031003475189e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="6.3033832550048828e+01" cType="1" res="-1.9616508856415749e-02" rms="1.7828717827796936e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.2783099365234375e+02" cType="1" res="2.6861757040023804e-02" rms="1.7245744168758392e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6517216339707375e-02" rms="1.8215043842792511e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.8895966503769159e-04" rms="1.5929050743579865e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.9890515136718750e+02" cType="1" res="-3.6723166704177856e-02" rms="1.7734478414058685e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.0440116059035063e-03" rms="1.9118288159370422e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5212862752377987e-02" rms="1.6965745389461517e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.0149809265136719e+02" cType="1" res="-9.0787790715694427e-02" rms="1.6314570605754852e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.8648809814453125e+02" cType="1" res="-1.1933714896440506e-01" rms="1.5118192136287689e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.6377467438578606e-02" rms="1.4395131170749664e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.6727879941463470e-02" rms="1.3988041877746582e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.1372899627685547e+02" cType="1" res="7.9220915213227272e-03" rms="1.6448991000652313e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.5718333721160889e-03" rms="1.5735583007335663e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.7967512831091881e-02" rms="1.5840466320514679e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="1.1883203685283661e-01" cType="1" res="3.8318637758493423e-02" rms="2.2206220030784607e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.9968670606613159e+00" cType="1" res="2.6678299531340599e-02" rms="2.2102576494216919e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1020486450195312e+02" cType="1" res="8.9883401989936829e-02" rms="2.3543098568916321e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.3096313700079918e-02" rms="2.4525417387485504e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.1096932291984558e-02" rms="2.1184739470481873e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="3.3411066532135010e+00" cType="1" res="2.1333531476557255e-03" rms="2.1010737121105194e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.0021110326051712e-03" rms="2.0958723127841949e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.2693283408880234e-02" rms="1.6101668775081635e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="3.6098519897460938e+02" cType="1" res="1.4906714856624603e-01" rms="2.0031590759754181e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="3.0856906127929688e+02" cType="1" res="1.3007882237434387e-01" rms="2.0499892532825470e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.1124084740877151e-02" rms="2.0786364376544952e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2302283197641373e-01" rms="1.6436402499675751e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.4458620548248291e+00" cType="1" res="2.1987491846084595e-01" rms="1.6337122023105621e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.1882483363151550e-01" rms="1.3713583350181580e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2282457202672958e-01" rms="1.8178081512451172e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="9">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="2.4447807312011719e+02" cType="1" res="2.4733555037528276e-03" rms="2.0039257407188416e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.6701548767089844e+02" cType="1" res="-9.7297141328454018e-03" rms="1.9357787072658539e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.8726696968078613e+00" cType="1" res="-3.4795776009559631e-02" rms="1.8183583021163940e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.7793958187103271e+00" cType="1" res="2.7059428393840790e-02" rms="2.0532275736331940e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.1118989214301109e-02" rms="2.0068417489528656e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.4644570183008909e-03" rms="2.0559112727642059e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="4.0373060107231140e-01" cType="1" res="-4.4807415455579758e-02" rms="1.7570708692073822e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2021903879940510e-02" rms="1.7621454596519470e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.9847478270530701e-02" rms="1.4096762239933014e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="2.0857284545898438e+02" cType="1" res="7.7053166925907135e-02" rms="2.0743060111999512e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.2466506958007812e+00" cType="1" res="4.5405685901641846e-02" rms="2.0607559382915497e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.5899204909801483e-02" rms="2.1799415349960327e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.7387527087703347e-04" rms="1.8145826458930969e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.4095455932617188e+02" cType="1" res="1.3706736266613007e-01" rms="1.9644078612327576e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.8825930356979370e-02" rms="1.8431428074836731e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.8193177655339241e-02" rms="2.2519645094871521e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="2.2191247940063477e+00" cType="1" res="8.9606255292892456e-02" rms="2.2510409355163574e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="1.8272437155246735e-01" cType="1" res="1.3692459464073181e-01" rms="2.2239670157432556e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.8848449707031250e+02" cType="1" res="3.4560669213533401e-02" rms="2.6738804578781128e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.9672108143568039e-02" rms="2.6690730452537537e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1933118104934692e-01" rms="2.5145673751831055e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.0163842773437500e+02" cType="1" res="1.6535516083240509e-01" rms="1.9905133545398712e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.8152592778205872e-02" rms="2.2410947084426880e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2448577582836151e-01" rms="1.7518328130245209e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="3.5966238403320312e+02" cType="1" res="5.6892979890108109e-02" rms="2.2111392021179199e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.8659298706054688e+02" cType="1" res="3.0153620988130569e-02" rms="2.1734884381294250e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9749211147427559e-02" rms="1.9730190932750702e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.3575240075588226e-02" rms="1.9956354796886444e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.1161209106445312e+02" cType="1" res="1.4630939066410065e-01" rms="2.0982265472412109e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.4112447649240494e-02" rms="2.3930096626281738e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1773124337196350e-01" rms="1.7265819013118744e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="10">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="4.5704629272222519e-02" cType="1" res="2.2344514727592468e-03" rms="1.9332207739353180e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.6543185710906982e+00" cType="1" res="-8.7734386324882507e-03" rms="1.9015899300575256e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.8620746135711670e+00" cType="1" res="7.6993713155388832e-03" rms="1.9916804134845734e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.7262129211425781e+02" cType="1" res="5.5164631456136703e-02" rms="2.1290792524814606e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.3277674168348312e-03" rms="2.0203445851802826e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.3727424740791321e-02" rms="2.2142699360847473e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="2.8508824110031128e-01" cType="1" res="-3.7563575897365808e-03" rms="1.9397534430027008e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.8971205726265907e-03" rms="1.9206884503364563e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.0448908209800720e-02" rms="1.9091351330280304e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="3.4169301986694336e+00" cType="1" res="-6.4785085618495941e-02" rms="1.4203599095344543e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="2.2270379588007927e-02" cType="1" res="-4.8790883272886276e-02" rms="1.4137500524520874e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5005523338913918e-02" rms="1.3811860978603363e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.3508234191685915e-03" rms="1.5385966002941132e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="4.0462908744812012e+00" cType="1" res="-1.3397561013698578e-01" rms="1.2284388393163681e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.1813394278287888e-02" rms="1.2211231887340546e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.0002980530261993e-02" rms="9.4708360731601715e-02" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="1.7416618764400482e-01" cType="1" res="6.5620869398117065e-02" rms="1.9910429418087006e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="3.2811688232421875e+02" cType="1" res="5.1918175071477890e-02" rms="1.9676664471626282e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.8461802673339844e+02" cType="1" res="3.7607155740261078e-02" rms="1.9194078445434570e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.4614775795489550e-03" rms="1.7914077639579773e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.5072488933801651e-02" rms="2.0040518045425415e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.7351787090301514e+00" cType="1" res="1.3178613781929016e-01" rms="2.0411780476570129e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0217487066984177e-01" rms="1.8452930450439453e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.4269422292709351e-02" rms="2.2259345650672913e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="2.8043167114257812e+02" cType="1" res="1.4087311923503876e-01" rms="1.9501437246799469e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.4967906475067139e+00" cType="1" res="1.1641533672809601e-01" rms="2.0319414138793945e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.3368693441152573e-02" rms="2.1408787369728088e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.2910366356372833e-02" rms="1.7623043060302734e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.4050133228302002e+00" cType="1" res="1.6877219080924988e-01" rms="1.8125766515731812e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3781784474849701e-01" rms="1.7181499302387238e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.5681363940238953e-02" rms="1.8909451365470886e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="11">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="4.5704629272222519e-02" cType="1" res="1.8940218724310398e-03" rms="1.8923321366310120e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.1332194805145264e+00" cType="1" res="-6.4255329780280590e-03" rms="1.8640320003032684e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.7259455871582031e+02" cType="1" res="2.3035001009702682e-02" rms="2.0747993886470795e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.4736528015136719e+02" cType="1" res="-8.9255144121125340e-04" rms="1.9744162261486053e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.5242286976426840e-03" rms="1.9269689917564392e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.1647341549396515e-02" rms="2.1321083605289459e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.7372903442382812e+02" cType="1" res="9.0628094971179962e-02" rms="2.1987326443195343e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.3325094264000654e-03" rms="2.4500779807567596e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.7076772451400757e-02" rms="2.0371191203594208e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="3.2009162902832031e+00" cType="1" res="-2.7380803599953651e-02" rms="1.6668722033500671e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="3.3159849047660828e-01" cType="1" res="-1.8951684236526489e-02" rms="1.6964136064052582e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.7020266801118851e-03" rms="1.6788977384567261e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.7978517357259989e-03" rms="1.7151704430580139e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="5.1531304931640625e+02" cType="1" res="-8.8766701519489288e-02" rms="1.2752744555473328e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.0183561369776726e-02" rms="1.2355887889862061e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.5160690099000931e-02" rms="1.2309244275093079e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="1.9021512567996979e-01" cType="1" res="4.9800276756286621e-02" rms="1.9808331131935120e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="3.2811688232421875e+02" cType="1" res="4.0517751127481461e-02" rms="1.9553594291210175e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="8.9014122009277344e+01" cType="1" res="2.9049847275018692e-02" rms="1.9067923724651337e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5507453121244907e-02" rms="1.6647534072399139e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2811843305826187e-02" rms="1.9112117588520050e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.4089796543121338e+00" cType="1" res="1.0266058146953583e-01" rms="2.0934242010116577e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1789046972990036e-01" rms="1.8712225556373596e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.6397553980350494e-02" rms="2.1463154256343842e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="2.8043167114257812e+02" cType="1" res="1.2240236252546310e-01" rms="2.0281617343425751e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.5417686700820923e-02" rms="2.0841118693351746e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.7758896648883820e-02" rms="1.9443848729133606e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="12">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9148683547973633e+00" cType="1" res="1.5187660465016961e-03" rms="1.8571758270263672e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="3.3070656657218933e-01" cType="1" res="8.5161523893475533e-03" rms="1.9073376059532166e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.8175913095474243e+00" cType="1" res="1.9428889499977231e-03" rms="1.9038741290569305e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.7262129211425781e+02" cType="1" res="4.6951934695243835e-02" rms="2.0711253583431244e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1241836473345757e-02" rms="1.9722193479537964e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.2458571046590805e-02" rms="2.2333912551403046e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="9.1409258544445038e-02" cType="1" res="-4.4960873201489449e-03" rms="1.8698930740356445e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.9053881298750639e-03" rms="1.8473562598228455e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.0741138607263565e-02" rms="2.0647574961185455e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.4115769863128662e+00" cType="1" res="5.2341103553771973e-02" rms="1.8721851706504822e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.1341652870178223e+00" cType="1" res="1.0530235618352890e-01" rms="1.9235497713088989e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.3402007818222046e-02" rms="1.7398472130298615e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.0664244443178177e-02" rms="1.9564539194107056e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="3.1131842041015625e+02" cType="1" res="2.8030404821038246e-02" rms="1.7965880036354065e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.4888244010508060e-03" rms="1.7205195128917694e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.1333632320165634e-02" rms="1.9974356889724731e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="4.4662207365036011e-02" cType="1" res="-3.6233600229024887e-02" rms="1.5037807822227478e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.1531304931640625e+02" cType="1" res="-5.3620405495166779e-02" rms="1.3273338973522186e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.2143280029296875e+02" cType="1" res="-4.5374687761068344e-02" rms="1.2934702634811401e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.6763317920267582e-03" rms="1.2132299691438675e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8955519422888756e-02" rms="1.3678000867366791e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="8.3882904052734375e+01" cType="1" res="-1.2798742949962616e-01" rms="1.3956609368324280e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.9298620820045471e-02" rms="8.4416374564170837e-02" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1623540893197060e-02" rms="1.2173754721879959e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="1.2730549275875092e-01" cType="1" res="1.0015086270868778e-02" rms="1.8154408037662506e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="3.4826846122741699e+00" cType="1" res="-4.7610434703528881e-03" rms="1.7281529307365417e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.6683383882045746e-03" rms="1.7297472059726715e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6170678660273552e-02" rms="1.6270393133163452e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.4622941389679909e-02" rms="1.9989611208438873e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="13">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0463695526123047e+00" cType="1" res="1.1230884119868279e-03" rms="1.8366289138793945e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="2.0331168174743652e-01" cType="1" res="2.2160541266202927e-02" rms="2.0463560521602631e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.7921561002731323e+00" cType="1" res="8.0799981951713562e-03" rms="2.0310404896736145e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="1.3943231105804443e-01" cType="1" res="3.6265581846237183e-02" rms="2.0491458475589752e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.3917489498853683e-03" rms="2.0304378867149353e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.1437817960977554e-02" rms="2.0460011065006256e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.7262129211425781e+02" cType="1" res="-3.0748161952942610e-03" rms="2.0129594206809998e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.6439837422221899e-03" rms="1.9416594505310059e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.2049240767955780e-02" rms="2.2919119894504547e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.2432038116455078e+02" cType="1" res="7.2307340800762177e-02" rms="2.0218548178672791e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="8.8522872924804688e+01" cType="1" res="7.5955130159854889e-03" rms="1.8652616441249847e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0340532287955284e-02" rms="1.8322984874248505e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.7230146378278732e-03" rms="1.8674319982528687e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="2.7651965618133545e-01" cType="1" res="9.1518126428127289e-02" rms="2.0266664028167725e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.9768666028976440e-02" rms="2.0762063562870026e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.4450910091400146e-02" rms="1.8248116970062256e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="3.1455136835575104e-02" cType="1" res="-7.8070666640996933e-03" rms="1.7322686314582825e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="3.6923656463623047e+00" cType="1" res="-1.6741087660193443e-02" rms="1.6738501191139221e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.5281176567077637e+00" cType="1" res="-1.4215624891221523e-02" rms="1.6785345971584320e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8444809829816222e-03" rms="1.8228845298290253e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.5025777332484722e-03" rms="1.4282581210136414e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="5.3730916976928711e-01" cType="1" res="-9.7322225570678711e-02" rms="1.2771132588386536e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8394419923424721e-02" rms="1.2851443886756897e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.6428605914115906e-02" rms="1.0553776472806931e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="3.3913299560546875e+02" cType="1" res="2.2528201341629028e-02" rms="1.8860708177089691e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.3318156433105469e+02" cType="1" res="1.4624159783124924e-02" rms="1.8243244290351868e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.6601887550204992e-03" rms="1.6472116112709045e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.2902042195200920e-03" rms="1.8708407878875732e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.1161209106445312e+02" cType="1" res="7.2808049619197845e-02" rms="2.1730417013168335e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.7106113955378532e-02" rms="2.2762286663055420e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.8708101511001587e-02" rms="2.0711795985698700e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="14">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="3.6660482788085938e+02" cType="1" res="8.3371222717687488e-04" rms="1.8225017189979553e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.4318670654296875e+02" cType="1" res="-1.0652471100911498e-03" rms="1.8051828444004059e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.2225678253173828e+02" cType="1" res="-1.6640579327940941e-02" rms="1.6741427779197693e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.9419851684570312e+02" cType="1" res="-4.2266058735549450e-03" rms="1.6285610198974609e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.4512578966096044e-04" rms="1.6165584325790405e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.3779762908816338e-02" rms="1.7145800590515137e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.3297227478027344e+02" cType="1" res="-6.1063628643751144e-02" rms="1.7575496435165405e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.6327455192804337e-02" rms="1.5924987196922302e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.5772938970476389e-03" rms="1.7917586863040924e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="3.0119085693359375e+02" cType="1" res="2.0879935473203659e-02" rms="1.9541594386100769e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.4338867187500000e+02" cType="1" res="1.5410905703902245e-02" rms="1.9348949193954468e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.5120929181575775e-03" rms="1.9049611687660217e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4196906238794327e-02" rms="2.0058217644691467e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.6004588603973389e+00" cType="1" res="8.1345051527023315e-02" rms="2.0611616969108582e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.9247215986251831e-02" rms="2.0466734468936920e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2140234932303429e-02" rms="1.9835144281387329e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="2.1786825656890869e+00" cType="1" res="6.8594321608543396e-02" rms="2.2564069926738739e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="2.4237258732318878e-01" cType="1" res="1.1567763984203339e-01" rms="2.1931628882884979e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.5968283712863922e-02" rms="2.4148078262805939e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5429779887199402e-01" rms="1.7711932957172394e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.1679891967773438e+02" cType="1" res="3.5580977797508240e-02" rms="2.2414866089820862e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.2461240924894810e-03" rms="2.2637143731117249e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.7815836966037750e-02" rms="2.1448686718940735e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="15">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.9595196247100830e+00" cType="1" res="6.1939383158460259e-04" rms="1.7996928095817566e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="1.7829979956150055e-01" cType="1" res="1.9717140123248100e-02" rms="2.0207908749580383e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.4244598388671875e+02" cType="1" res="4.9239331856369972e-03" rms="2.0011450350284576e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.3998828125000000e+02" cType="1" res="-3.7031255662441254e-02" rms="2.0034533739089966e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.9265896407887340e-03" rms="1.8592278659343719e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.2719214260578156e-02" rms="2.0545363426208496e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.7497737407684326e+00" cType="1" res="1.1116393841803074e-02" rms="1.9933393597602844e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8062012270092964e-02" rms="2.0110319554805756e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6568106366321445e-03" rms="1.9815434515476227e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.3391587829589844e+02" cType="1" res="5.3622692823410034e-02" rms="2.0247416198253632e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="8.0409652709960938e+01" cType="1" res="-2.2054612636566162e-03" rms="1.8717451393604279e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.7018972262740135e-03" rms="1.8729133903980255e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.3464113734662533e-03" rms="1.8566988408565521e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.7466213989257812e+02" cType="1" res="7.8101933002471924e-02" rms="2.0406833291053772e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.9359483867883682e-02" rms="2.0830717682838440e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.8813486248254776e-02" rms="1.6622151434421539e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="3.1455136835575104e-02" cType="1" res="-4.7448328696191311e-03" rms="1.7287307977676392e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="3.0060353279113770e+00" cType="1" res="-1.0095073841512203e-02" rms="1.6851088404655457e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="2.2631870210170746e-01" cType="1" res="-6.0541168786585331e-03" rms="1.7390914261341095e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.6718636080622673e-03" rms="1.8037737905979156e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1922832345589995e-03" rms="1.6844087839126587e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="5.3308239746093750e+02" cType="1" res="-3.5645302385091782e-02" rms="1.2630245089530945e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.9609872773289680e-03" rms="1.2318351119756699e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.9684861898422241e-02" rms="1.4194060862064362e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="2.0177696645259857e-01" cType="1" res="1.5071928501129150e-02" rms="1.8682119250297546e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="3.6074898242950439e+00" cType="1" res="1.0244389995932579e-02" rms="1.8455548584461212e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.7650109045207500e-03" rms="1.8544860184192657e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0453183203935623e-02" rms="1.6672852635383606e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="2.2540332376956940e-01" cType="1" res="8.0385014414787292e-02" rms="2.0421814918518066e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.4278467297554016e-02" rms="2.0362816751003265e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.3384346663951874e-02" rms="2.0330469310283661e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="16">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.1332194805145264e+00" cType="1" res="4.8914120998233557e-04" rms="1.7950093746185303e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="2.5333541631698608e-01" cType="1" res="1.1706608347594738e-02" rms="1.9910846650600433e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.7730964422225952e+00" cType="1" res="5.6477943435311317e-03" rms="1.9808726012706757e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.3685549926757812e+02" cType="1" res="2.9069053009152412e-02" rms="2.0369035005569458e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.4544362723827362e-03" rms="2.0120838284492493e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.3235650509595871e-02" rms="2.0642574131488800e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="1.7696864902973175e-01" cType="1" res="1.2142312480136752e-03" rms="1.9669499993324280e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.1819143332540989e-03" rms="1.9468270242214203e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.0436534695327282e-03" rms="1.9855996966362000e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="3.2707669067382812e+02" cType="1" res="6.3690081238746643e-02" rms="2.0026746392250061e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.8312416076660156e+02" cType="1" res="4.7136787325143814e-02" rms="1.9863966107368469e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.7782608307898045e-03" rms="1.9070431590080261e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.2246414572000504e-02" rms="2.0011241734027863e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0709188133478165e-01" rms="1.8973460793495178e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="2.3591352626681328e-02" cType="1" res="-6.2617207877337933e-03" rms="1.6622768342494965e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.0874752998352051e+00" cType="1" res="-1.1684820987284184e-02" rms="1.6017717123031616e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.5140695571899414e+00" cType="1" res="-1.0640816763043404e-02" rms="1.6018420457839966e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0979940416291356e-03" rms="1.7578619718551636e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.1929522305727005e-03" rms="1.4075848460197449e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.1745500862598419e-02" rms="1.3016673922538757e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="3.5826220512390137e+00" cType="1" res="8.5023641586303711e-03" rms="1.8085961043834686e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="4.2027390003204346e-01" cType="1" res="1.2556907720863819e-02" rms="1.8235459923744202e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.0732600241899490e-03" rms="1.8380075693130493e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3274548575282097e-02" rms="1.7375512421131134e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="3.7763518095016479e-01" cType="1" res="-3.1648185104131699e-02" rms="1.5986926853656769e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.3642389141023159e-03" rms="1.5228882431983948e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.3011747747659683e-02" rms="1.5359443426132202e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="17">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="3.6660482788085938e+02" cType="1" res="3.6997086135670543e-04" rms="1.7867040634155273e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.9679751586914062e+02" cType="1" res="-8.1280886661261320e-04" rms="1.7706845700740814e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="5.2958274841308594e+01" cType="1" res="-7.4310633353888988e-03" rms="1.7038182914257050e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.5466271972656250e+02" cType="1" res="1.1251636780798435e-02" rms="1.6228000819683075e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.4608198851346970e-03" rms="1.5682348608970642e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.2339699566364288e-02" rms="1.4654433727264404e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.3714743041992188e+02" cType="1" res="-9.9784396588802338e-03" rms="1.7129907011985779e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.8024537973105907e-03" rms="1.6402752697467804e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.0990570343856234e-06" rms="1.8332852423191071e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="2.4235911560058594e+02" cType="1" res="2.6108497753739357e-02" rms="1.9975174963474274e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.2235565185546875e+02" cType="1" res="5.8041743934154510e-02" rms="1.8932546675205231e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.3373637646436691e-03" rms="1.8859666585922241e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.2224855870008469e-02" rms="1.7576014995574951e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.6963708496093750e+02" cType="1" res="-3.8661304861307144e-03" rms="2.0457984507083893e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.9882267117500305e-02" rms="1.8683473765850067e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5712361782789230e-02" rms="2.0446996390819550e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="2.7478250122070312e+02" cType="1" res="4.2575124651193619e-02" rms="2.2455933690071106e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6261316835880280e-02" rms="2.3134540021419525e-01" purity="1.0000000000000000e+00" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.1786825656890869e+00" cType="1" res="5.7383801788091660e-02" rms="2.2031809389591217e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.5960147678852081e-02" rms="2.1583013236522675e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.1690573120117188e+02" cType="1" res="3.2429981976747513e-02" rms="2.1920572221279144e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.7228814326226711e-03" rms="2.2191283106803894e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.0016081407666206e-02" rms="2.1553960442543030e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="18">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0463695526123047e+00" cType="1" res="3.4949561813846231e-04" rms="1.7697912454605103e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="1.5328793227672577e-01" cType="1" res="9.9512888118624687e-03" rms="1.9833022356033325e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="8.6436981201171875e+01" cType="1" res="-3.7147980183362961e-03" rms="1.9627209007740021e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.5955810546875000e+02" cType="1" res="1.9089281558990479e-02" rms="1.7967382073402405e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.0299127623438835e-03" rms="1.7789977788925171e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2173910625278950e-02" rms="1.8334326148033142e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.8768706321716309e+00" cType="1" res="-1.5947012230753899e-02" rms="2.0357149839401245e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.9473894331604242e-04" rms="2.0583836734294891e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.3113712668418884e-02" rms="1.9283430278301239e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="2.4639790344238281e+02" cType="1" res="2.0182618871331215e-02" rms="1.9924457371234894e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.9875651550292969e+02" cType="1" res="1.4339914545416832e-02" rms="1.9531904160976410e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.0362576469779015e-03" rms="1.9230198860168457e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.7650085985660553e-02" rms="2.0339654386043549e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.7929495573043823e+00" cType="1" res="5.1744963973760605e-02" rms="2.1652898192405701e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.7517315745353699e-02" rms="2.0706713199615479e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.4144239723682404e-02" rms="2.1702504158020020e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="2.2587777674198151e-01" cType="1" res="-3.7263541016727686e-03" rms="1.6692610085010529e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="6.5622581481933594e+01" cType="1" res="-1.7018361017107964e-02" rms="1.7436747252941132e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1171588134765625e+02" cType="1" res="3.4155927598476410e-02" rms="1.6081318259239197e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.4092957377433777e-02" rms="1.5509571135044098e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.9662261046469212e-03" rms="1.6001965105533600e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.6230163574218750e+02" cType="1" res="-2.7316618710756302e-02" rms="1.7517195641994476e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2293080799281597e-02" rms="1.7571368813514709e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6187244327738881e-03" rms="1.7160849273204803e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.5167787075042725e+00" cType="1" res="9.1088464250788093e-04" rms="1.6399741172790527e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="3.2035449147224426e-01" cType="1" res="1.6470327973365784e-02" rms="1.8236096203327179e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.4248370900750160e-03" rms="1.7792145907878876e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8756983801722527e-02" rms="1.9192889332771301e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="1.9379907846450806e-01" cType="1" res="-8.9298076927661896e-03" rms="1.5040786564350128e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.0038603581488132e-03" rms="1.4879839122295380e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.7159591913223267e-02" rms="2.0570139586925507e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="19">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.7858198881149292e+00" cType="1" res="2.2103697119746357e-04" rms="1.7609642446041107e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="1.4078199863433838e-01" cType="1" res="1.9483132287859917e-02" rms="2.0052510499954224e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.5150131225585938e+02" cType="1" res="9.4444747082889080e-04" rms="1.9770680367946625e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.6807769775390625e+02" cType="1" res="-9.7090238705277443e-03" rms="1.9370380043983459e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.9337200501468033e-04" rms="1.8325819075107574e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.3583570271730423e-02" rms="2.2165587544441223e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.6008181273937225e-02" rms="2.0818628370761871e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.7452766418457031e+02" cType="1" res="4.2832486331462860e-02" rms="2.0160812139511108e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.3329989624023438e+02" cType="1" res="2.1871211007237434e-02" rms="1.9457083940505981e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.1778712291270494e-03" rms="1.8479205667972565e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.4633670002222061e-02" rms="1.9976535439491272e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.5497575378417969e+02" cType="1" res="6.9671563804149628e-02" rms="2.0720216631889343e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.0007734894752502e-02" rms="2.0195153355598450e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.0830196142196655e-02" rms="2.1311831474304199e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="2.3721598815917969e+02" cType="1" res="-1.1589685454964638e-03" rms="1.7413304746150970e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.3998828125000000e+02" cType="1" res="-4.0562421083450317e-02" rms="2.0614774525165558e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.0608090209960938e+02" cType="1" res="-1.3538958504796028e-02" rms="1.9069801270961761e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.5537513904273510e-03" rms="1.8712422251701355e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3379935175180435e-02" rms="1.9072054326534271e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.9717446565628052e-02" rms="2.1838861703872681e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="3.6660482788085938e+02" cType="1" res="-2.5768441264517605e-04" rms="1.7322678864002228e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.0573265075683594e+02" cType="1" res="-1.1460812529549003e-03" rms="1.7174024879932404e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4863993274047971e-03" rms="1.6627299785614014e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.8783275783061981e-03" rms="1.9446158409118652e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="8.2268334925174713e-02" cType="1" res="3.2855287194252014e-02" rms="2.1907839179039001e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.3129266947507858e-02" rms="2.1836535632610321e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.9064221568405628e-03" rms="2.1627134084701538e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="20">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="6.1261016130447388e-01" cType="1" res="1.3514915190171450e-04" rms="1.7581152915954590e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.1962065696716309e+00" cType="1" res="5.6290061911568046e-04" rms="1.7594787478446960e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="2.1070820093154907e-01" cType="1" res="6.4854933880269527e-03" rms="1.9395931065082550e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="8.6436981201171875e+01" cType="1" res="-7.9821411054581404e-04" rms="1.9295272231101990e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.2191368304193020e-03" rms="1.7694883048534393e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.9038691427558661e-03" rms="1.9803628325462341e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="3.6499598622322083e-01" cType="1" res="2.5451671332120895e-02" rms="1.9528563320636749e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.8011912778019905e-03" rms="1.9482395052909851e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.9601385593414307e-02" rms="1.9670283794403076e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="2.4300904846191406e+02" cType="1" res="-3.9225532673299313e-03" rms="1.6082631051540375e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.1937532043457031e+02" cType="1" res="-1.6541999066248536e-03" rms="1.5455351769924164e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3671107590198517e-03" rms="1.5270242094993591e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.1285692229866982e-02" rms="1.7645716667175293e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="3.2011682987213135e+00" cType="1" res="-1.8960017710924149e-02" rms="1.9677293300628662e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.3002121858298779e-03" rms="1.9838288426399231e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.0025633051991463e-02" rms="1.6915145516395569e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9148139283061028e-02" rms="1.3861054182052612e-01" purity="1.0000000000000000e+00" nType="-99"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="21">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="2.1024130284786224e-01" cType="1" res="6.7746579588856548e-05" rms="1.7530900239944458e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="4.0439167022705078e+00" cType="1" res="-4.1094020707532763e-04" rms="1.7484951019287109e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.9275507926940918e+00" cType="1" res="4.4925796828465536e-05" rms="1.7503468692302704e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="1.5328793227672577e-01" cType="1" res="9.1556869447231293e-03" rms="1.9798848032951355e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.3857511850073934e-04" rms="1.9566179811954498e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0136637836694717e-02" rms="1.9977189600467682e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.2128800964355469e+02" cType="1" res="-2.1252862643450499e-03" rms="1.6903577744960785e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6428831731900573e-03" rms="1.5384444594383240e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.0244239605963230e-03" rms="1.8015834689140320e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="4.9024918675422668e-01" cType="1" res="-4.3418608605861664e-02" rms="1.5030163526535034e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.7084158975630999e-03" rms="1.5587368607521057e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.3052593693137169e-02" rms="1.3576915860176086e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="2.3442025482654572e-01" cType="1" res="4.5825008302927017e-02" rms="2.0975545048713684e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.3403765633702278e-02" rms="2.0811565220355988e-01" purity="1.0000000000000000e+00" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.8789076954126358e-02" rms="2.1130135655403137e-01" purity="1.0000000000000000e+00" nType="-99"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="22">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.3721598815917969e+02" cType="1" res="3.5805380321107805e-05" rms="1.7497637867927551e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.8619773864746094e+02" cType="1" res="-2.3034425452351570e-02" rms="2.0443524420261383e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="1.7763352394104004e-01" cType="1" res="-3.6677420139312744e-03" rms="1.9665767252445221e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.8789000511169434e+00" cType="1" res="-1.4756173826754093e-02" rms="1.9227997958660126e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.8282602801918983e-03" rms="1.8768033385276794e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.1500790491700172e-02" rms="1.9355428218841553e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6201967373490334e-02" rms="2.0562644302845001e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.0536326169967651e-02" rms="2.1631868183612823e-01" purity="1.0000000000000000e+00" nType="-99"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="3.6660482788085938e+02" cType="1" res="7.1041809860616922e-04" rms="1.7399390041828156e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.9508398437500000e+02" cType="1" res="2.8502723580459133e-05" rms="1.7253978550434113e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.4471652221679688e+02" cType="1" res="-1.5820106491446495e-03" rms="1.7094118893146515e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.1948409266769886e-04" rms="1.6940358281135559e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4507996849715710e-02" rms="1.9022661447525024e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="7.1022123098373413e-02" cType="1" res="3.7867195904254913e-02" rms="2.0292358100414276e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.7416536360979080e-02" rms="1.9803921878337860e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.1738113611936569e-03" rms="2.0122404396533966e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="6.3986480236053467e-02" cType="1" res="2.5507723912596703e-02" rms="2.1901142597198486e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="2.7517324686050415e-01" cType="1" res="5.1895476877689362e-02" rms="2.2471129894256592e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.4488908946514130e-02" rms="2.4025882780551910e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.3937990218400955e-02" rms="2.0262609422206879e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="1.7023122310638428e-01" cType="1" res="8.3489632233977318e-03" rms="2.1348114311695099e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.4835022464394569e-03" rms="2.1237018704414368e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.9044350609183311e-02" rms="2.1002250909805298e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="23">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="6.1261016130447388e-01" cType="1" res="-1.8749788068816997e-05" rms="1.7466031014919281e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="2.1236579120159149e-01" cType="1" res="2.7381588006392121e-04" rms="1.7483389377593994e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="8.6436981201171875e+01" cType="1" res="-4.2223013006150723e-03" rms="1.8748535215854645e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.0448791503906250e+02" cType="1" res="1.2363811023533344e-02" rms="1.7265164852142334e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.6086384467780590e-03" rms="1.7061860859394073e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.0309300869703293e-02" rms="1.7176362872123718e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.6366830444335938e+02" cType="1" res="-1.0233620181679726e-02" rms="1.9222664833068848e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.9706244394183159e-03" rms="1.9228294491767883e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.6258798837661743e-03" rms="1.8874694406986237e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.2799787521362305e+00" cType="1" res="3.0829794704914093e-03" rms="1.6638021171092987e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="2.8918495774269104e-01" cType="1" res="1.7050178721547127e-02" rms="1.9113089144229889e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.4048852287232876e-03" rms="1.8910814821720123e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5234878286719322e-02" rms="1.9571863114833832e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.4300904846191406e+02" cType="1" res="-1.8179228063672781e-03" rms="1.5647695958614349e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.3614328529220074e-04" rms="1.4958250522613525e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.0690480060875416e-03" rms="1.9190351665019989e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2828443199396133e-02" rms="1.3844677805900574e-01" purity="1.0000000000000000e+00" nType="-99"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="24">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.7858198881149292e+00" cType="1" res="-8.8005705038085580e-05" rms="1.7446537315845490e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="8.5731307983398438e+01" cType="1" res="1.3326563872396946e-02" rms="1.9890925288200378e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.8941592407226562e+02" cType="1" res="-1.6385339200496674e-02" rms="1.7851197719573975e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.9770708642899990e-03" rms="1.7333301901817322e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2351863086223602e-02" rms="1.8010503053665161e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.8079299926757812e+02" cType="1" res="2.2367294877767563e-02" rms="2.0385533571243286e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.8772845458984375e+02" cType="1" res="1.5154454857110977e-02" rms="2.0352561771869659e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.2434695903211832e-04" rms="2.0149926841259003e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3791070319712162e-02" rms="2.0427770912647247e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.4195879250764847e-02" rms="1.9852770864963531e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="-1.0490736458450556e-03" rms="1.7254123091697693e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.1639125823974609e+02" cType="1" res="3.7140788044780493e-03" rms="1.5697434544563293e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.3605541992187500e+02" cType="1" res="-5.6372547987848520e-04" rms="1.5581369400024414e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.4867998696863651e-03" rms="1.6605766117572784e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.8537739999592304e-03" rms="1.4908972382545471e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.0859121704101562e+02" cType="1" res="4.9783237278461456e-02" rms="1.6196048259735107e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1287192814052105e-02" rms="1.6382803022861481e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.6675978451967239e-02" rms="1.3358147442340851e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.1985427856445312e+02" cType="1" res="-4.9320245161652565e-03" rms="1.8416984379291534e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="2.3409505188465118e-01" cType="1" res="-2.2019948810338974e-02" rms="2.0144182443618774e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.0165523514151573e-02" rms="2.0049092173576355e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.2375543378293514e-04" rms="2.0025315880775452e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.1604438781738281e+02" cType="1" res="5.0145937129855156e-03" rms="1.7254790663719177e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5058186836540699e-03" rms="1.6525089740753174e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0251375846564770e-02" rms="1.8664383888244629e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="25">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="2.1024130284786224e-01" cType="1" res="-4.4904398237122223e-05" rms="1.7356143891811371e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="1.9595196247100830e+00" cType="1" res="-3.7995097227394581e-04" rms="1.7311500012874603e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.7262129211425781e+02" cType="1" res="5.8896895498037338e-03" rms="1.9550472497940063e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.4736938476562500e+02" cType="1" res="-1.4747894601896405e-03" rms="1.8694964051246643e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.8547993861138821e-03" rms="1.8256992101669312e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3148542493581772e-02" rms="2.0285563170909882e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.0835693359375000e+02" cType="1" res="2.4189017713069916e-02" rms="2.1420221030712128e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.1287091337144375e-03" rms="2.2188742458820343e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.9224049299955368e-02" rms="2.0255601406097412e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="2.3714661598205566e-01" cType="1" res="-2.1498547866940498e-03" rms="1.6620676219463348e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.2211164855957031e+02" cType="1" res="-7.7126240357756615e-03" rms="1.7516374588012695e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.7018166836351156e-03" rms="1.6430854797363281e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.8172277212142944e-03" rms="1.8836158514022827e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="7.9515953063964844e+01" cType="1" res="1.0769658256322145e-03" rms="1.6069431602954865e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.3655663505196571e-03" rms="1.3664999604225159e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8790293252095580e-03" rms="1.6552348434925079e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="2.3442025482654572e-01" cType="1" res="3.1981911510229111e-02" rms="2.0947954058647156e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5573458746075630e-02" rms="2.0791427791118622e-01" purity="1.0000000000000000e+00" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.2970907390117645e-02" rms="2.1096396446228027e-01" purity="1.0000000000000000e+00" nType="-99"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="26">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.2176165580749512e+00" cType="1" res="-1.0163981642108411e-04" rms="1.7332074046134949e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.1744810485839844e+02" cType="1" res="1.5205677482299507e-04" rms="1.7340105772018433e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.3453910827636719e+02" cType="1" res="-2.8717508539557457e-02" rms="2.0641522109508514e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.9685711748898029e-03" rms="1.8895280361175537e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.7159166783094406e-02" rms="2.1632519364356995e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.2517368793487549e+00" cType="1" res="5.0608185119926929e-04" rms="1.7292718589305878e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="2.5024324655532837e-01" cType="1" res="4.2931698262691498e-03" rms="1.8975813686847687e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.6770118428394198e-04" rms="1.8880528211593628e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.9608615487813950e-03" rms="1.9430145621299744e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.0727618408203125e+02" cType="1" res="-2.8618001379072666e-03" rms="1.5636843442916870e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.1002788562327623e-03" rms="1.6274257004261017e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.7731856787577271e-03" rms="1.3958914577960968e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1476870626211166e-02" rms="1.5487806499004364e-01" purity="1.0000000000000000e+00" nType="-99"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="27">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="6.1261016130447388e-01" cType="1" res="-1.0286630276823416e-04" rms="1.7323462665081024e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.9420616626739502e+00" cType="1" res="1.4352530706673861e-04" rms="1.7341689765453339e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="3.5898521542549133e-01" cType="1" res="1.2200033525004983e-03" rms="1.7846526205539703e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.1840701103210449e+00" cType="1" res="-8.2539854338392615e-04" rms="1.7859399318695068e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0652055498212576e-03" rms="1.9117391109466553e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2563180644065142e-03" rms="1.6299347579479218e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="3.2770056152343750e+02" cType="1" res="2.0941125229001045e-02" rms="1.7600400745868683e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.7624483704566956e-03" rms="1.7012815177440643e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.7065869420766830e-02" rms="1.9858354330062866e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.7559118652343750e+02" cType="1" res="-6.2806047499179840e-03" rms="1.3937005400657654e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.1136196899414062e+02" cType="1" res="-3.0577898025512695e-02" rms="1.5651476383209229e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.5386630594730377e-03" rms="1.4257070422172546e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6997223719954491e-02" rms="1.7767092585563660e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="3.2358503341674805e-01" cType="1" res="3.1912212725728750e-03" rms="1.3086862862110138e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.1081019490957260e-03" rms="1.3654202222824097e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7657548887655139e-03" rms="1.2737244367599487e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0676758363842964e-02" rms="1.3738456368446350e-01" purity="1.0000000000000000e+00" nType="-99"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="28">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="5.5350213623046875e+02" cType="1" res="-1.5074212569743395e-04" rms="1.7297545075416565e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="1.0250552440993488e-04" rms="1.7283803224563599e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.1936989593505859e+02" cType="1" res="3.1497096642851830e-03" rms="1.5649528801441193e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.9693716430664062e+02" cType="1" res="1.0540717048570514e-03" rms="1.5590958297252655e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.2680772282183170e-03" rms="1.7241393029689789e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.0115098282694817e-04" rms="1.5178616344928741e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.7482360839843750e+02" cType="1" res="4.8941876739263535e-02" rms="1.6216073930263519e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1148746125400066e-02" rms="1.6575865447521210e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.8299527242779732e-02" rms="1.4460390806198120e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.2393133544921875e+02" cType="1" res="-2.3262111935764551e-03" rms="1.8479576706886292e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="1.7056497931480408e-01" cType="1" res="-1.3781231828033924e-02" rms="2.0030373334884644e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6086304560303688e-02" rms="2.0283190906047821e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.1292610801756382e-03" rms="1.9896388053894043e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.8716602325439453e+00" cType="1" res="5.8084311895072460e-03" rms="1.7247927188873291e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.8023853451013565e-03" rms="1.7980673909187317e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.4968371987342834e-03" rms="1.4302957057952881e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0190414264798164e-02" rms="1.8540066480636597e-01" purity="1.0000000000000000e+00" nType="-99"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="29">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="2.1024130284786224e-01" cType="1" res="-1.6243032587226480e-04" rms="1.7246222496032715e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.4235145568847656e+02" cType="1" res="-4.0950771654024720e-04" rms="1.7201769351959229e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.2458717346191406e+02" cType="1" res="6.8973307497799397e-04" rms="1.6776558756828308e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.3702757263183594e+02" cType="1" res="-1.6903368523344398e-03" rms="1.6673798859119415e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7952827038243413e-03" rms="1.5929307043552399e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.1766580175608397e-03" rms="1.7880605161190033e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.4050872325897217e+00" cType="1" res="6.8308681249618530e-02" rms="1.8214738368988037e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.7826491296291351e-02" rms="1.8576005101203918e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1849158443510532e-02" rms="1.7030529677867889e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="1.1785086989402771e-01" cType="1" res="-8.4175942465662956e-03" rms="2.0010656118392944e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.4323785400390625e+02" cType="1" res="8.6164026288315654e-04" rms="1.9905428588390350e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.3895029015839100e-03" rms="2.0866087079048157e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.6566256359219551e-03" rms="1.7756225168704987e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="3.9415786743164062e+02" cType="1" res="-4.7710202634334564e-02" rms="1.9978165626525879e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.3074427396059036e-02" rms="1.9064608216285706e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.4181910604238510e-03" rms="2.1301819384098053e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="2.3510890007019043e+00" cType="1" res="2.3455485701560974e-02" rms="2.0932613313198090e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6258236020803452e-02" rms="2.1347095072269440e-01" purity="1.0000000000000000e+00" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5117720700800419e-02" rms="2.0504689216613770e-01" purity="1.0000000000000000e+00" nType="-99"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="30">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="-1.4879918307997286e-04" rms="1.7208185791969299e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.1341262817382812e+02" cType="1" res="3.0158129520714283e-03" rms="1.5671965479850769e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.3373425292968750e+02" cType="1" res="-5.4089550394564867e-04" rms="1.5566910803318024e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.8608911132812500e+02" cType="1" res="9.1564992908388376e-04" rms="1.5478357672691345e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.7241361141204834e-03" rms="1.7431701719760895e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.1321823159232736e-04" rms="1.5141926705837250e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.3980458974838257e-02" rms="1.8099862337112427e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.1934042358398438e+02" cType="1" res="2.7412347495555878e-02" rms="1.6164827346801758e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="2.6121613383293152e-01" cType="1" res="1.5855250880122185e-02" rms="1.6330435872077942e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.2915144003927708e-03" rms="1.6955137252807617e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.4794817268848419e-03" rms="1.3058333098888397e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.8416389599442482e-02" rms="1.3468188047409058e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="1.8479185104370117e+00" cType="1" res="-2.6894633192569017e-03" rms="1.8344724178314209e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.6494067382812500e+02" cType="1" res="1.7468670383095741e-02" rms="2.0622578263282776e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="1.0682205855846405e-01" cType="1" res="8.7320841848850250e-03" rms="2.0738275349140167e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6919717192649841e-02" rms="2.1103540062904358e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.3473698683083057e-03" rms="2.0663754642009735e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.6880268859863281e+02" cType="1" res="6.2431614845991135e-02" rms="1.9404074549674988e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.9582353532314301e-02" rms="1.9751837849617004e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.4114895164966583e-02" rms="1.8689680099487305e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="1.6813452541828156e-01" cType="1" res="-5.6344610638916492e-03" rms="1.7968885600566864e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.5678677368164062e+02" cType="1" res="-3.6941599100828171e-02" rms="1.9547201693058014e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.1190227940678596e-02" rms="1.9523152709007263e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.6356203965842724e-03" rms="1.9000840187072754e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="3.4773888587951660e+00" cType="1" res="-2.7111240196973085e-03" rms="1.7786264419555664e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.0456152530387044e-04" rms="1.7936016619205475e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.8526403307914734e-03" rms="1.4086550474166870e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="31">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="2.7422778308391571e-02" cType="1" res="-1.3887237582821399e-04" rms="1.7156249284744263e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="5.5085180664062500e+02" cType="1" res="-1.3759031426161528e-03" rms="1.7022141814231873e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="3.6341488647460938e+02" cType="1" res="-1.0210351319983602e-03" rms="1.7010785639286041e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="3.0997790527343750e+02" cType="1" res="-1.4162855222821236e-03" rms="1.6928017139434814e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.0065003344789147e-04" rms="1.6855812072753906e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.0523651987314224e-02" rms="2.1136835217475891e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.8970930725336075e-02" rms="2.2485192120075226e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8053274601697922e-02" rms="1.7853540182113647e-01" purity="1.0000000000000000e+00" nType="-99"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="4.1512695312500000e+02" cType="1" res="5.4381564259529114e-03" rms="1.7737570405006409e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.4557447814941406e+02" cType="1" res="4.6129684778861701e-04" rms="1.8436123430728912e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.0384701538085938e+02" cType="1" res="7.1708452887833118e-03" rms="1.7442494630813599e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8842457793653011e-03" rms="1.6945463418960571e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6554053872823715e-02" rms="1.8340089917182922e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="7.8283220529556274e-02" cType="1" res="-8.1846034154295921e-03" rms="1.9608710706233978e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0034478269517422e-02" rms="1.7913576960563660e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2605841271579266e-02" rms="2.0122389495372772e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="7.7132499694824219e+01" cType="1" res="2.2000180557370186e-02" rms="1.5065294504165649e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3898932375013828e-02" rms="1.5303456783294678e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.2337152862548828e+02" cType="1" res="3.4864217042922974e-02" rms="1.4667698740959167e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.2305760532617569e-02" rms="1.3351084291934967e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.2153437174856663e-03" rms="1.4822755753993988e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="32">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="1.5539574623107910e-01" cType="1" res="-1.5200348570942879e-04" rms="1.7123909294605255e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.1744810485839844e+02" cType="1" res="-6.3603237504139543e-04" rms="1.7017447948455811e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.3453910827636719e+02" cType="1" res="-2.4488531053066254e-02" rms="2.0370844006538391e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.4629918150603771e-03" rms="1.8765451014041901e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.8437120616436005e-02" rms="2.1700759232044220e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.2128800964355469e+02" cType="1" res="-3.4037884324789047e-04" rms="1.6969622671604156e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.8726696968078613e+00" cType="1" res="2.1171502303332090e-03" rms="1.5528883039951324e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.7598319835960865e-03" rms="1.7653839290142059e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.4969805488362908e-03" rms="1.5181589126586914e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.9223927259445190e+00" cType="1" res="-2.3695728741586208e-03" rms="1.8070365488529205e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.6288583911955357e-03" rms="2.0308962464332581e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.1729716099798679e-03" rms="1.7461919784545898e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="3.7559118652343750e+02" cType="1" res="1.4479256235063076e-02" rms="2.0022183656692505e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.3864508056640625e+02" cType="1" res="2.6644056197255850e-03" rms="2.0600388944149017e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.3210840225219727e+00" cType="1" res="1.4480412937700748e-02" rms="2.1014036238193512e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.6598754338920116e-03" rms="2.0953007042407990e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.4701053276658058e-02" rms="2.0935817062854767e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0735084302723408e-02" rms="1.9375562667846680e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8967702984809875e-02" rms="1.8042165040969849e-01" purity="1.0000000000000000e+00" nType="-99"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="33">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="2.7422778308391571e-02" cType="1" res="-1.7524867143947631e-04" rms="1.7111289501190186e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.6200494384765625e+02" cType="1" res="-1.1406089179217815e-03" rms="1.6989520192146301e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.2180480957031250e+02" cType="1" res="-3.2607867615297437e-04" rms="1.7109487950801849e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="6.2753997802734375e+01" cType="1" res="3.6710775457322598e-03" rms="1.5594702959060669e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.5581362210214138e-03" rms="1.5191175043582916e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.2003338381182402e-04" rms="1.5732944011688232e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.2655963134765625e+02" cType="1" res="-4.1972775943577290e-03" rms="1.8450167775154114e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.4621137678623199e-03" rms="1.9624525308609009e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3132084859535098e-03" rms="1.7179964482784271e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="8.3557289123535156e+01" cType="1" res="-1.3298352248966694e-02" rms="1.5033535659313202e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.8592975139617920e+00" cType="1" res="-6.9261319935321808e-02" rms="1.4352814853191376e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.6425521373748779e-02" rms="1.6242900490760803e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2716430239379406e-02" rms="1.2678836286067963e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="3.1924259662628174e+00" cType="1" res="2.3255771026015282e-02" rms="1.4326710999011993e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.5546093713492155e-03" rms="1.5629599988460541e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1865030974149704e-02" rms="1.1300949007272720e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="4.7443063354492188e+02" cType="1" res="4.1769808158278465e-03" rms="1.7643290758132935e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="2.1787433326244354e-01" cType="1" res="2.0340837072581053e-03" rms="1.7823205888271332e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.6230108642578125e+02" cType="1" res="-1.5222081914544106e-02" rms="1.8349613249301910e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2035989202558994e-02" rms="1.7102533578872681e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0397168807685375e-02" rms="1.9965997338294983e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.4557447814941406e+02" cType="1" res="4.1086804121732712e-03" rms="1.7747575044631958e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.3990587107837200e-03" rms="1.6476112604141235e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.2644444834440947e-03" rms="1.9320827722549438e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="9.2140831053256989e-02" cType="1" res="2.7501160278916359e-02" rms="1.5358789265155792e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.2143552564084530e-03" rms="1.4771847426891327e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8828647211194038e-02" rms="1.6041871905326843e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="34">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="1.5395021438598633e-01" cType="1" res="-2.0335882436484098e-04" rms="1.7076602578163147e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="8.6436981201171875e+01" cType="1" res="-4.6171410940587521e-03" rms="1.8672141432762146e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.7933591604232788e+00" cType="1" res="5.0625083968043327e-03" rms="1.7124046385288239e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="4.0706741333007812e+01" cType="1" res="-1.4136095531284809e-02" rms="1.7731574177742004e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1204801499843597e-02" rms="1.7111621797084808e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1411778395995498e-03" rms="1.7959669232368469e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.5954495239257812e+02" cType="1" res="1.1639807373285294e-02" rms="1.6860692203044891e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.3499611094594002e-03" rms="1.6794350743293762e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.7345042005181313e-03" rms="1.6979758441448212e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="1.8883872032165527e+00" cType="1" res="-1.0715993121266365e-02" rms="1.9560225307941437e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="1.0249720513820648e-01" cType="1" res="1.2843885087931994e-05" rms="1.9846940040588379e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.2418869659304619e-02" rms="2.0269973576068878e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.7401221450418234e-03" rms="1.9737103581428528e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.0031332969665527e+00" cType="1" res="-3.1453549861907959e-02" rms="1.8821214139461517e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.8508453443646431e-03" rms="1.8970954418182373e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.1004648879170418e-02" rms="1.8423072993755341e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="1.9595196247100830e+00" cType="1" res="5.7881459360942245e-04" rms="1.6776823997497559e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.2711129760742188e+02" cType="1" res="8.4439581260085106e-03" rms="1.9419954717159271e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.8105767822265625e+02" cType="1" res="-3.9191707037389278e-03" rms="1.7665520310401917e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3372515095397830e-03" rms="1.7543856799602509e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9142443314194679e-02" rms="1.7648936808109283e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.9223687744140625e+02" cType="1" res="1.4561226591467857e-02" rms="2.0203906297683716e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.1224987730383873e-03" rms="2.0349875092506409e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8623834475874901e-02" rms="1.8397428095340729e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="2.1590989828109741e-01" cType="1" res="-5.6256575044244528e-04" rms="1.6354665160179138e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="7.8591041564941406e+01" cType="1" res="-6.5624886192381382e-03" rms="1.7443856596946716e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.2951310537755489e-03" rms="1.6334538161754608e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.6463115829974413e-03" rms="1.7612120509147644e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.4425902366638184e+00" cType="1" res="1.1681865435093641e-03" rms="1.6022549569606781e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.5316774845123291e-03" rms="1.7985835671424866e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.6151743046939373e-04" rms="1.4778447151184082e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="35">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="-2.3404513194691390e-04" rms="1.7058904469013214e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.0745536041259766e+02" cType="1" res="1.9534912426024675e-03" rms="1.5516152977943420e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.3373425292968750e+02" cType="1" res="-1.9609471783041954e-03" rms="1.5406973659992218e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.2510107421875000e+02" cType="1" res="-6.0757767641916871e-04" rms="1.5329279005527496e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.1819759644567966e-03" rms="1.6639396548271179e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8248704727739096e-03" rms="1.4679023623466492e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.0930396169424057e-02" rms="1.7652283608913422e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.1934042358398438e+02" cType="1" res="1.6492675989866257e-02" rms="1.5830598771572113e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.1581053924560547e+02" cType="1" res="8.8199814781546593e-03" rms="1.6126462817192078e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.6569522712379694e-04" rms="1.5953215956687927e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.1799283139407635e-03" rms="1.6284213960170746e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.7989933490753174e+00" cType="1" res="5.9554591774940491e-02" rms="1.3255031406879425e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5083825215697289e-02" rms="1.6229695081710815e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8823236227035522e-02" rms="1.0146495699882507e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="2.8160839080810547e+00" cType="1" res="-1.9902777858078480e-03" rms="1.8201199173927307e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.9924026489257812e+02" cType="1" res="6.1845791060477495e-04" rms="1.8858522176742554e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="2.6989433169364929e-01" cType="1" res="-2.7979782316833735e-03" rms="1.9195052981376648e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.6970055662095547e-03" rms="1.9443117082118988e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.3465321175754070e-03" rms="1.8672052025794983e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.2983033657073975e+00" cType="1" res="2.2808780893683434e-02" rms="1.6333498060703278e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5920622274279594e-02" rms="1.8139329552650452e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.1362781301140785e-03" rms="1.4697636663913727e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="1.2671478092670441e-01" cType="1" res="-1.4099780470132828e-02" rms="1.4711339771747589e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="3.5717453956604004e+00" cType="1" res="-1.7954913899302483e-02" rms="1.4028237760066986e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.8124008569866419e-03" rms="1.4099611341953278e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2218818068504333e-02" rms="1.3418185710906982e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.5189022827148438e+02" cType="1" res="1.4171194285154343e-02" rms="1.8743258714675903e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8984213471412659e-02" rms="1.7652468383312225e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0129394009709358e-02" rms="1.9205512106418610e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="36">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.1744810485839844e+02" cType="1" res="-2.3787101963534951e-04" rms="1.7013396322727203e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="1.3803572952747345e-01" cType="1" res="-1.5750795602798462e-02" rms="2.0373736321926117e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9454903900623322e-02" rms="1.9100627303123474e-01" purity="1.0000000000000000e+00" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.8400498926639557e-03" rms="2.1099495887756348e-01" purity="1.0000000000000000e+00" nType="-99"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="3.6660482788085938e+02" cType="1" res="-4.8417514335596934e-05" rms="1.6967368125915527e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.3425157165527344e+02" cType="1" res="-4.0054717101156712e-04" rms="1.6827251017093658e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.2117148590087891e+02" cType="1" res="-5.3680813871324062e-03" rms="1.5627340972423553e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.0356069803237915e-04" rms="1.5420459210872650e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3250922784209251e-02" rms="1.6270524263381958e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.4190919494628906e+02" cType="1" res="5.2760848775506020e-03" rms="1.8084624409675598e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.7438923027366400e-03" rms="1.7709881067276001e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.6500703319907188e-03" rms="1.9267976284027100e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="2.8001248168945312e+02" cType="1" res="1.2694916687905788e-02" rms="2.1391314268112183e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8155921250581741e-02" rms="2.1652834117412567e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="6.3986480236053467e-02" cType="1" res="2.2524524480104446e-02" rms="2.1211431920528412e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.8220772296190262e-02" rms="2.1476975083351135e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.2847994696348906e-03" rms="2.0845822989940643e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="37">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="2.2852315008640289e-01" cType="1" res="-2.4891062639653683e-04" rms="1.6977700591087341e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.4235145568847656e+02" cType="1" res="-3.8909589056856930e-04" rms="1.6950944066047668e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.3049143981933594e+02" cType="1" res="3.1318335095420480e-04" rms="1.6525398194789886e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.3497978210449219e+02" cType="1" res="-1.0640756227076054e-03" rms="1.6456012427806854e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1168762575834990e-03" rms="1.5641877055168152e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.4022523537278175e-03" rms="1.7659024894237518e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.4050872325897217e+00" cType="1" res="6.1534937471151352e-02" rms="1.8343672156333923e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.1794020682573318e-02" rms="1.8751393258571625e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3136493973433971e-02" rms="1.7382068932056427e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="2.8847357177734375e+02" cType="1" res="-5.4091829806566238e-03" rms="1.9720031321048737e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.2333662509918213e+00" cType="1" res="-2.8874298557639122e-02" rms="2.1221616864204407e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1544894427061081e-02" rms="2.1421912312507629e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.0778130292892456e-02" rms="2.0379973948001862e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="3.2265496826171875e+02" cType="1" res="5.8795994846150279e-04" rms="1.9271753728389740e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.2209459245204926e-03" rms="1.8412578105926514e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6942851245403290e-02" rms="2.0531834661960602e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6472216695547104e-02" rms="2.0700949430465698e-01" purity="1.0000000000000000e+00" nType="-99"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="38">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="-2.5448604719713330e-04" rms="1.6940617561340332e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.1936989593505859e+02" cType="1" res="2.2615254856646061e-03" rms="1.5439945459365845e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.8726696968078613e+00" cType="1" res="8.4440264618024230e-04" rms="1.5400280058383942e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.8100045776367188e+02" cType="1" res="-1.3157280161976814e-02" rms="1.7475818097591400e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.7307635173201561e-03" rms="1.7349526286125183e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.4856667965650558e-02" rms="1.7893110215663910e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.9651965332031250e+02" cType="1" res="2.9376775491982698e-03" rms="1.5054248273372650e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.9674782678484917e-03" rms="1.6835448145866394e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.0783916008658707e-04" rms="1.4762978255748749e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="1.8930929899215698e-01" cType="1" res="3.3158682286739349e-02" rms="1.5971161425113678e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.5384398438036442e-03" rms="1.8190939724445343e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.2104492187500000e+02" cType="1" res="4.6144656836986542e-02" rms="1.4042948186397552e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1255706660449505e-02" rms="1.4291450381278992e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.7684770748019218e-02" rms="1.3621276617050171e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="1.7734441757202148e+00" cType="1" res="-2.2744303569197655e-03" rms="1.8052832782268524e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.8307275390625000e+02" cType="1" res="1.9625011831521988e-02" rms="2.0291174948215485e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.7013282775878906e+02" cType="1" res="1.2070143129676580e-03" rms="2.0211994647979736e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.5157241448760033e-03" rms="1.8065828084945679e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6411710530519485e-02" rms="2.1910133957862854e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="1.6660784184932709e-01" cType="1" res="2.9399184510111809e-02" rms="2.0265194773674011e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.6469135656952858e-02" rms="2.0234128832817078e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.2116598449647427e-03" rms="2.0116947591304779e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="1.2401457875967026e-01" cType="1" res="-3.7057371810078621e-03" rms="1.7887464165687561e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.6553550735116005e-02" rms="1.9958811998367310e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.9189115762710571e+00" cType="1" res="-2.9393560253083706e-03" rms="1.7841209471225739e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.9168247021734715e-03" rms="2.0042702555656433e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6053618164733052e-03" rms="1.7490343749523163e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="39">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.2235131835937500e+02" cType="1" res="-2.6497076032683253e-04" rms="1.6917715966701508e-01" purity="1.0000000000000000e+00" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.0745536041259766e+02" cType="1" res="1.6583558171987534e-03" rms="1.5416394174098969e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.9535906982421875e+02" cType="1" res="-1.0288211051374674e-03" rms="1.5323945879936218e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="8.1426635742187500e+01" cType="1" res="3.9028972387313843e-03" rms="1.5717126429080963e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.5983740128576756e-03" rms="1.5676879882812500e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.2401860225945711e-03" rms="1.5663154423236847e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.8294978141784668e+00" cType="1" res="-1.2226650491356850e-02" rms="1.4328481256961823e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1830987408757210e-02" rms="1.5408509969711304e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.9526143334805965e-03" rms="1.2851275503635406e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.1934042358398438e+02" cType="1" res="1.1639189906418324e-02" rms="1.5714843571186066e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.8402653932571411e+00" cType="1" res="5.7841758243739605e-03" rms="1.6046757996082306e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.0395168364048004e-03" rms="1.7637372016906738e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.7170702815055847e-03" rms="1.5828810632228851e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="5.6090014986693859e-03" cType="1" res="4.4499635696411133e-02" rms="1.3231326639652252e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1191996745765209e-02" rms="1.4662481844425201e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5518741682171822e-02" rms="1.0665591806173325e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="3.5608265399932861e+00" cType="1" res="-1.8090864177793264e-03" rms="1.8031315505504608e-01" purity="1.0000000000000000e+00" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="5.4532182216644287e-01" cType="1" res="-1.1027863947674632e-03" rms="1.8138650059700012e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.0869683837890625e+02" cType="1" res="-1.8634876469150186e-03" rms="1.8216159939765930e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3677881797775626e-03" rms="1.8676169216632843e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.8662183322012424e-03" rms="1.5038350224494934e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.5372190856933594e+02" cType="1" res="3.2084707170724869e-02" rms="1.3957354426383972e-01" purity="1.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.5102103659883142e-04" rms="1.2814511358737946e-01" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.0945228636264801e-02" rms="1.4200371503829956e-01" purity="1.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.6485903930664062e+02" cType="1" res="-2.5228694081306458e-02" rms="1.3811215758323669e-01" purity="1.0000000000000000e+00" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.9591859094798565e-03" rms="1.2255364656448364e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7653083428740501e-02" rms="1.4213198423385620e-01" purity="1.0000000000000000e+00" nType="-99"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
