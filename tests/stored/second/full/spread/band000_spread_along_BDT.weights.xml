<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Regression"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">2</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="14">
    <Variable VarIndex="0" Expression="image_log_size" Label="image_log_size" Title="image_log_size" Unit="" Internal="image_log_size" Type="F" Min="1.47802508" Max="4.70536137"/>
    <Variable VarIndex="1" Expression="image_length_deg" Label="image_length_deg" Title="image_length_deg" Unit="" Internal="image_length_deg" Type="F" Min="0.0675007179" Max="0.730920792"/>
    <Variable VarIndex="2" Expression="image_width_deg" Label="image_width_deg" Title="image_width_deg" Unit="" Internal="image_width_deg" Type="F" Min="0.0228215549" Max="0.244808301"/>
    <Variable VarIndex="3" Expression="image_roundness" Label="image_roundness" Title="image_roundness" Unit="" Internal="image_roundness" Type="F" Min="0.0958677009" Max="0.928441763"/>
    <Variable VarIndex="4" Expression="image_leakage" Label="image_leakage" Title="image_leakage" Unit="" Internal="image_leakage" Type="F" Min="0" Max="0.669135809"/>
    <Variable VarIndex="5" Expression="image_disp" Label="image_disp" Title="image_disp" Unit="" Internal="image_disp" Type="F" Min="0.834481597" Max="2.19196415"/>
    <Variable VarIndex="6" Expression="image_sureness" Label="image_sureness" Title="image_sureness" Unit="" Internal="image_sureness" Type="F" Min="0.00459992886" Max="1.01471293"/>
    <Variable VarIndex="7" Expression="image_disp*image_fit_tilt_error_rad" Label="image_disp*image_fit_tilt_error_rad" Title="image_disp*image_fit_tilt_error_rad" Unit="" Internal="image_disp_image_fit_tilt_error_rad" Type="F" Min="0.00445154682" Max="0.574629545"/>
    <Variable VarIndex="8" Expression="abs(image_fit_tilt_rad)" Label="abs(image_fit_tilt_rad)" Title="abs(image_fit_tilt_rad)" Unit="" Internal="abs_image_fit_tilt_rad_" Type="F" Min="1.11437539e-05" Max="0.788102984"/>
    <Variable VarIndex="9" Expression="image_fit_misfit" Label="image_fit_misfit" Title="image_fit_misfit" Unit="" Internal="image_fit_misfit" Type="F" Min="0.0342201553" Max="10.432559"/>
    <Variable VarIndex="10" Expression="image_fit_width_deg" Label="image_fit_width_deg" Title="image_fit_width_deg" Unit="" Internal="image_fit_width_deg" Type="F" Min="0.0385951176" Max="0.163514093"/>
    <Variable VarIndex="11" Expression="image_fit_length_deg" Label="image_fit_length_deg" Title="image_fit_length_deg" Unit="" Internal="image_fit_length_deg" Type="F" Min="0.061784897" Max="0.658064544"/>
    <Variable VarIndex="12" Expression="n_images" Label="n_images" Title="n_images" Unit="" Internal="n_images" Type="F" Min="1" Max="4"/>
    <Variable VarIndex="13" Expression="opening" Label="opening" Title="opening" Unit="" Internal="opening" Type="F" Min="0" Max="0.249455988"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="1">
    <Class Name="Regression" Index="0"/>
  </Classes>
  <Targets NTrgt="1">
    <Target TargetIndex="0" Expression="spread_along" Label="spread_along" Title="spread_along" Unit="" Internal="spread_along" Type="F" Min="0" Max="0"/>
  </Targets>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="2" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="0" itree="0">
<Node pos="s" depth="0" IVar="11" Cut="0.417545468" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="7" Cut="0.0708367676" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="9" Cut="4.05110788" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.184303164" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0681916326" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="6" Cut="1.01120353" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.225732431" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.150413796" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="2" Cut="0.200545609" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="6" Cut="1.00572896" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.563920617" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.207900137" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.0588765852" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="7" Cut="0.0417458154" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="4" Cut="0.0604056977" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="10" Cut="0.0930909216" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.123823218" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0697507933" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="6" Cut="0.732807875" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0440793298" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.422257751" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="6" Cut="0.390246689" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="0.494775891" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="9" Cut="1.70014358" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0261719655" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.334789336" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
