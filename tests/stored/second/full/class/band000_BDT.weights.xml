<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Classification"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">4</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="18">
    <Variable VarIndex="0" Expression="mean_logit" Label="mean_logit" Title="mean_logit" Unit="" Internal="mean_logit" Type="F" Min="-1.92363739" Max="1.75052309"/>
    <Variable VarIndex="1" Expression="sum_logit" Label="sum_logit" Title="sum_logit" Unit="" Internal="sum_logit" Type="F" Min="-5.71658134" Max="6.79033375"/>
    <Variable VarIndex="2" Expression="min_logit" Label="min_logit" Title="min_logit" Unit="" Internal="min_logit" Type="F" Min="-2.19789028" Max="1.75052309"/>
    <Variable VarIndex="3" Expression="max_logit" Label="max_logit" Title="max_logit" Unit="" Internal="max_logit" Type="F" Min="-1.75669956" Max="1.75052309"/>
    <Variable VarIndex="4" Expression="n_images" Label="n_images" Title="n_images" Unit="" Internal="n_images" Type="F" Min="1" Max="4"/>
    <Variable VarIndex="5" Expression="log_energy" Label="log_energy" Title="log_energy" Unit="" Internal="log_energy" Type="F" Min="-1.08445811" Max="1.65491831"/>
    <Variable VarIndex="6" Expression="depth" Label="depth" Title="depth" Unit="" Internal="depth" Type="F" Min="0" Max="0.0449911915"/>
    <Variable VarIndex="7" Expression="parallax" Label="parallax" Title="parallax" Unit="" Internal="parallax" Type="F" Min="-0.00802318007" Max="0.0215713847"/>
    <Variable VarIndex="8" Expression="twist" Label="twist" Title="twist" Unit="" Internal="twist" Type="F" Min="0" Max="0.0182075575"/>
    <Variable VarIndex="9" Expression="mismatch" Label="mismatch" Title="mismatch" Unit="" Internal="mismatch" Type="F" Min="0" Max="689.548218"/>
    <Variable VarIndex="10" Expression="mean_overshoot" Label="mean_overshoot" Title="mean_overshoot" Unit="" Internal="mean_overshoot" Type="F" Min="-1.33138275" Max="3.70503688"/>
    <Variable VarIndex="11" Expression="energy_scatter" Label="energy_scatter" Title="energy_scatter" Unit="" Internal="energy_scatter" Type="F" Min="0" Max="0.14780353"/>
    <Variable VarIndex="12" Expression="spread_deg" Label="spread_deg" Title="spread_deg" Unit="" Internal="spread_deg" Type="F" Min="0.0101951165" Max="0.658705056"/>
    <Variable VarIndex="13" Expression="mean_reach_m" Label="mean_reach_m" Title="mean_reach_m" Unit="" Internal="mean_reach_m" Type="F" Min="0" Max="382.167633"/>
    <Variable VarIndex="14" Expression="stray" Label="stray" Title="stray" Unit="" Internal="stray" Type="F" Min="0" Max="3.16675925"/>
    <Variable VarIndex="15" Expression="worst_patch" Label="worst_patch" Title="worst_patch" Unit="" Internal="worst_patch" Type="F" Min="0" Max="7.31854439"/>
    <Variable VarIndex="16" Expression="halo" Label="halo" Title="halo" Unit="" Internal="halo" Type="F" Min="-2.42565942" Max="23.7197132"/>
    <Variable VarIndex="17" Expression="surroundings" Label="surroundings" Title="surroundings" Unit="" Internal="surroundings" Type="F" Min="-0.209524497" Max="21.4501858"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="2">
    <Class Name="Signal" Index="0"/>
    <Class Name="Background" Index="1"/>
  </Classes>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="4" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="1" itree="0">
<Node pos="s" depth="0" IVar="-1" Cut="0" res="-0.346573591" cType="1" purity="0" nType="-99"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="0" Cut="0.494196326" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="15" Cut="2.85682726" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="6" Cut="0.00833037775" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.187896848" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.23023589" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="15" Cut="3.44116402" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.128761277" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.294994175" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="14" Cut="0.0514805876" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="16" Cut="0.854303896" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.183382809" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.6204229" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.0258845184" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="2">
<Node pos="s" depth="0" IVar="14" Cut="0.0612909794" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="0" Cut="0.945599377" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="13" Cut="86.9610825" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0406252146" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.175909609" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.369091064" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="1" IVar="5" Cut="0.312319905" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="15" Cut="3.44116402" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.137401059" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.266914904" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.0474323779" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="3">
<Node pos="s" depth="0" IVar="1" Cut="-0.448519707" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="9" Cut="3.23123121" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="12" Cut="0.0573800132" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.116917558" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.157858804" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.280067474" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="1" IVar="9" Cut="5.79299355" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="13" Cut="106.67627" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0383617654" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.256754786" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.210370004" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
